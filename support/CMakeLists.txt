# Models are static executables, so only the archive will do.
find_library(QSC_UTF8PROC libutf8proc.a REQUIRED)

qsc_library(qsc_support SOURCES output_file.cpp suggest.cpp unicode.cpp PRIVATE ${QSC_UTF8PROC})
