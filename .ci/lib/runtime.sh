# shellcheck shell=bash
# A mock of Lambda's Java runtime, made of AWS's own runtime client.

# make_runtime DIR: fills DIR as Lambda fills /var/runtime.
make_runtime() {
  mvn -B -q dependency:copy-dependencies -DoutputDirectory="$1/lib" \
    -DincludeArtifactIds=aws-lambda-java-runtime-interface-client,aws-lambda-java-serialization,aws-lambda-java-core,utils-lite
  # Left alone, every client unpacks its native library to one path, and two at once crash.
  local native
  native=jni/libaws-lambda-jni.linux-$(uname -m | sed s/aarch64/aarch_64/).so
  (cd "$1" && jar xf lib/*-client-*.jar "$native" && mv "$native" jni/client.so)
  cp .ci/lib/bootstrap "$1"
}
