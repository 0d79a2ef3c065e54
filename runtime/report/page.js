"use strict";

// Draws each point's confidence interval.
const errorBars = {
  id: "errorBars",
  afterDatasetDraw({ ctx, data, scales }, { index }) {
    ctx.save();
    ctx.strokeStyle = data.datasets[index].borderColor;
    ctx.lineWidth = 1.5;
    ctx.beginPath();
    for (const point of data.datasets[index].data) {
      if (!point?.halfWidth) continue;
      const x = scales.x.getPixelForValue(point.x);
      const [low, high] = [-1, 1].map((side) => scales.y.getPixelForValue(point.y + side * point.halfWidth));
      ctx.moveTo(x, low);
      ctx.lineTo(x, high);
      for (const y of [low, high]) {
        ctx.moveTo(x - 5, y);
        ctx.lineTo(x + 5, y);
      }
    }
    ctx.stroke();
    ctx.restore();
  },
};

function tooltip({ dataset, raw, formattedValue }) {
  return `${dataset.label}: ${formattedValue}` + (raw.halfWidth ? ` ± ${raw.halfWidth.toPrecision(2)}` : "");
}

function draw(canvas) {
  const style = getComputedStyle(document.documentElement);
  const colours = style.getPropertyValue("--series").trim().split(/\s+/);
  Chart.defaults.color = style.getPropertyValue("--quiet");
  Chart.defaults.borderColor = style.getPropertyValue("--rule");

  const { xLabel, yLabel, bars, series } = JSON.parse(canvas.dataset.chart);
  const isBars = bars.length > 0;
  const hasIntervals = series[0].halfWidth.length > 0;
  const datasets = series.map(({ name, x, y, halfWidth }, index) => ({
    label: name,
    data: isBars ? y : x.map((at, i) => ({ x: at, y: y[i], halfWidth: halfWidth[i] })).sort((a, b) => a.x - b.x),
    borderColor: colours[index],
    backgroundColor: colours[index],
    borderWidth: isBars ? 0 : 1.5,
    pointRadius: hasIntervals || y.length === 1 ? 3 : 0,
    categoryPercentage: 1,
    clip: false,
  }));
  const points = hasIntervals ? datasets.flatMap(({ data }) => data) : [];
  const wholeSteps = hasIntervals && points.every(({ x }) => Number.isInteger(x));

  Chart.getChart(canvas)?.destroy();
  new Chart(canvas, {
    type: isBars ? "bar" : "line",
    data: { labels: bars, datasets },
    plugins: [errorBars],
    options: {
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: { top: 6, right: 8 } },
      interaction: { mode: "nearest", intersect: false },
      plugins: {
        legend: { display: series[0].name !== yLabel, labels: { boxWidth: 12 } },
        tooltip: { callbacks: { label: tooltip } },
      },
      scales: {
        x: {
          type: isBars ? "category" : "linear",
          title: { display: true, text: xLabel },
          grid: { display: false },
          ticks: { maxRotation: 0, autoSkipPadding: 12, precision: wholeSteps ? 0 : undefined },
        },
        y: {
          title: { display: true, text: yLabel },
          suggestedMin: points.reduce((least, { y, halfWidth }) => Math.min(least, y - halfWidth), 0),
          suggestedMax: points.reduce((most, { y, halfWidth }) => Math.max(most, y + halfWidth), 0),
        },
      },
    },
  });
}

function drawAll() {
  document.querySelectorAll("canvas[data-chart]").forEach(draw);
}

// A canvas keeps its colours, so paper needs it drawn again.
function setPrinting(printing) {
  document.documentElement.classList.toggle("printing", printing);
  drawAll();
}

drawAll();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawAll);
addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
