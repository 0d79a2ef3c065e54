qsc_library(qsc_model
  SOURCES activities.cpp blocks.cpp bodies.cpp calls.cpp check.cpp commands.cpp continuity.cpp do_command.cpp entity_operands.cpp
          expression.cpp functions.cpp h_arithmetic.cpp h_lists.cpp h_names.cpp h_operands.cpp h_statements.cpp
          operand_checker.cpp procedures.cpp reads.cpp symbols.cpp worlds_quirks.cpp
  USES qsc_diagnostics qsc_language qsc_random qsc_syntax)
