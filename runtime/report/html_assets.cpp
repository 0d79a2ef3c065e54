#include "runtime/report/html_assets.h"

#define QSC_EMBED(symbol, path) \
  asm(".pushsection .rodata\n.global " #symbol "\n" #symbol ":\n.incbin \"" path "\"\n.byte 0\n.popsection")

QSC_EMBED(qscPageStyle, QSC_PAGE_FOLDER "/page.css");
QSC_EMBED(qscPageScript, QSC_PAGE_FOLDER "/page.js");
QSC_EMBED(qscChartJs, QSC_CHART_JS);
QSC_EMBED(qscChartJsLicence, QSC_CHART_JS_LICENCE);
