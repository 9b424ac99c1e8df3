package gridsolver.suite;

import gridsolver.message.Message;

/** The one group of the cases that a user gives in place of the catalogue. */
enum GivenGroup implements Group {
  GIVEN;

  @Override
  public Message title() {
    return Message.forConstant("group.", this);
  }

  @Override
  public int points() {
    return 100;
  }
}
