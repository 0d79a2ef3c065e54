# Models are static executables, so only the archive will do.
find_library(QSC_LIBCSV libcsv.a REQUIRED)

qsc_library(qsc_data SOURCES cell.cpp csv_column.cpp csv_layout.cpp csv_rows.cpp line_reader.cpp
            USES qsc_support PRIVATE fmt::fmt-header-only ${QSC_LIBCSV})
