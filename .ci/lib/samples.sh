# shellcheck shell=bash
# Checks replies to the files in events/ against the expectations that SampleEventsTest also uses.

expectations=src/test/resources/sample-replies.json

function_of() {
  if [[ $1 == 2048-* ]]; then echo Game2048Function; else echo SafeZonesFunction; fi
}

# expected SAMPLE JQ_PATH: prints that part of the sample's expectation, or nothing.
expected() {
  jq --join-output --arg sample "$1" ".[\$sample]$2 // empty" "$expectations"
}

# check_json SAMPLE JQ_PATH: standard input must hold the expected fields. Strings are patterns.
check_json() {
  local actual
  actual=$(cat)
  jq --exit-status --null-input --argjson actual "$actual" --argjson wanted "$(expected "$1" "$2")" '
    def matches($wanted):
      . as $actual | type == ($wanted | type) and
        if type == "string" then test("\\A(?:" + $wanted + ")\\z")
        elif type == "object" or type == "array" then
          (type == "object" or length == ($wanted | length))
            and all($wanted | keys[]; . as $key | $actual[$key] | matches($wanted[$key]))
        else . == $wanted end;
    $actual | matches($wanted)' >/dev/null || fail "$1 gave $actual"
}

# check_reply SAMPLE: standard input is what the function returned.
check_reply() {
  jq 'if (.headers."Content-Type" // "" | test("json")) then .body |= fromjson else . end' |
    check_json "$1" .reply
  echo "ok $1"
}

# check_compiler LOG_FILE COMPILER: the log names this compiler, and no other.
check_compiler() {
  local named
  await grep --quiet '"compiler":' "$1"
  named=$(grep --only-matching '"compiler":"[^"]*"' "$1" | cut -d '"' -f 4 | sort -u)
  [[ $named == "$2" ]] || fail "${1##*/} names the compiler $named, not $2"
  echo "ok $2 in ${1##*/}"
}
