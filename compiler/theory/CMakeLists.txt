qsc_library(qsc_theory
  SOURCES distribution_laws.cpp endless.cpp formulas.cpp hazards.cpp law.cpp network.cpp steady_state.cpp theory.cpp
          traffic.cpp
  USES qsc_analysis)
