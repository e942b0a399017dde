import { adoptProperty } from './dom.js';
import { axisStyle, figure, frame, moment, textLines } from './chart-style.js';
import { colour } from './palette.js';
import { plotOptions } from './plot.js';

const plotsPairs = (drawing) => drawing.kind === 'scatter' || drawing.kind === 'curves';

function tooltip(drawing, hovered) {
  const points = [hovered].flat();
  if (points.length === 0) return '';
  const lines =
    plotsPairs(drawing)
      ? [
          drawing.series[points[0].seriesIndex]?.name,
          ...[drawing.x, drawing.y].map((axis, i) => `${axis.name && `${axis.name}: `}${(axis.time ? moment : figure)(points[0].value[i])}`),
        ]
      : [
          drawing.categories[points[0].dataIndex],
          ...points.map((point) => `${drawing.series[point.seriesIndex].name}: ${figure(point.value)}`),
        ];
  return textLines(lines);
}

function axes(drawing, theme) {
  const style = axisStyle(theme);
  if (plotsPairs(drawing)) {
    const scale = ({ name, time }) => ({ ...style, type: time ? 'time' : 'value', scale: true, name, nameLocation: 'middle' });
    return { xAxis: { ...scale(drawing.x), nameGap: 26 }, yAxis: scale(drawing.y) };
  }
  const values = { ...style, type: 'value', splitNumber: drawing.kind === 'histogram' ? 2 : 5 };
  const label = { ...style.axisLabel, width: drawing.kind === 'bars' ? 320 : 150, overflow: 'truncate' };
  const categories = { ...style, type: 'category', data: drawing.categories, axisLabel: label };
  if (drawing.kind === 'histogram') label.formatter = (bin) => bin.split(' to ')[0];
  if (drawing.kind === 'columns' && drawing.categories.length <= 40) {
    label.interval = 0;
    label.rotate = drawing.categories.join('').length > 100 ? 35 : 0;
  }
  return drawing.kind === 'bars' ? { xAxis: values, yAxis: { ...categories, inverse: true } } : { xAxis: categories, yAxis: values };
}

function options(drawing, theme) {
  const type = { scatter: 'scatter', lines: 'line', curves: 'line' }[drawing.kind] ?? 'bar';
  const several = drawing.series.length > 1 || Boolean(drawing.reference);
  const line = ({ name, values }, index) => ({
    type,
    name,
    data: values,
    color: colour(index),
    symbolSize: 5,
    showSymbol: drawing.kind !== 'curves' || values.length <= 30,
    barMaxWidth: 64,
    barCategoryGap: drawing.kind === 'histogram' ? '6%' : '30%',
    itemStyle: { opacity: type === 'scatter' ? 0.65 : 1 },
  });
  return {
    ...frame(theme, several, type === 'scatter' ? 'item' : 'axis', (hovered) => tooltip(drawing, hovered)),
    ...axes(drawing, theme),
    series: [...drawing.series.map(line), ...(drawing.reference ? [reference(drawing.reference, theme)] : [])],
  };
}

const reference = ({ name, values }, theme) => ({
  type: 'line',
  name,
  data: values,
  color: theme('--muted'),
  symbol: 'none',
  lineStyle: { type: 'dashed', width: 1 },
  tooltip: { show: false },
});

/** A chart that follows its own size and the theme. The library is fetched only by pages that have one. */
class Chart extends HTMLElement {
  #drawing;
  #chart;
  #sized = new ResizeObserver(() => this.#draw());
  #themed = new MutationObserver(() => this.#draw());

  connectedCallback() {
    adoptProperty(this, 'drawing');
    this.#sized.observe(this);
    this.#themed.observe(document.documentElement, { attributeFilter: ['theme'] });
  }

  disconnectedCallback() {
    this.#sized.disconnect();
    this.#themed.disconnect();
    this.#chart?.dispose();
    this.#chart = undefined;
  }

  set drawing(json) {
    this.#drawing = JSON.parse(json);
  }

  async #draw() {
    const echarts = await import('./echarts.js');
    if (!this.isConnected || !this.#drawing || this.clientWidth === 0) return;
    this.#chart ??= echarts.init(this, null, { renderer: 'svg' });
    const style = getComputedStyle(this);
    this.#chart.resize();
    const build = this.#drawing.traces ? plotOptions : options;
    this.#chart.setOption(build(this.#drawing, (name) => style.getPropertyValue(name)));
  }
}

customElements.define('polymine-chart', Chart);
