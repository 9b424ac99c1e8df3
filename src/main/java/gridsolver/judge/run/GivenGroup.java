package gridsolver.judge.run;

import gridsolver.judge.message.Message;

/** The one group of the cases that a user gives in place of the catalogue. */
enum GivenGroup implements TestGroup {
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
