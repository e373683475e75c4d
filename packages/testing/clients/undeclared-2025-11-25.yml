# Scenarios for what the kit does not offer. Any other failure fails the run, and so does a pass of one of these.
server:
  # The logging capability
  - logging-set-level
  - tools-call-with-logging
  # The subscribe capability of resources
  - resources-subscribe
  - resources-unsubscribe
  # A tool that speaks to the client in the middle of a call
  - tools-call-with-progress
  - tools-call-sampling
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
  # Sessions, without which this only warns that it cannot run
  - server-sse-multiple-streams
