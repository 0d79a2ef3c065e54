qsc_library(qsc_frontend SOURCES analyse.cpp data_files.cpp mentions.cpp name_index.cpp
            USES qsc_model qsc_syntax qsc_theory PRIVATE qsc_analysis)
