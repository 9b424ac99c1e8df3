package gridsolver.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WholeNumberTest {
  @ParameterizedTest
  @CsvSource({
    "0,0",
    "016,16",
    "16.00,16",
    "1.6E+01,16",
    "１６,16",
    "9223372036854775806,9223372036854775806",
    "9223372036854775808,9223372036854775807",
    "18446744073709551618,9223372036854775807",
    "2.00000000000000000000000000000000000000,2"
  })
  void readsWholeNumbersWithoutWrapping(String text, long value) {
    assertThat(WholeNumber.parse(text)).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-2",
        "+2",
        ".0",
        "2.5",
        "2x",
        "1e999999999",
        "1e-999999999",
        "2.000000000000000000000000000000000000000"
      })
  void refusesAllElse(String text) {
    assertThat(WholeNumber.parse(text)).isEqualTo(WholeNumber.NONE);
  }
}
