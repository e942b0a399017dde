// The options of a plot that a result describes: see Traces.java.

import { axisStyle, figure, frame, moment, textLines } from './chart-style.js';
import { colour } from './palette.js';

/** A longer line gets a slider, to look at a stretch of it. */
const POINTS_AT_A_GLANCE = 400;

/** One shape for all of a trace's points, drawn with the first. */
const shape = (points, draw) => ({
  type: 'custom',
  clip: true,
  encode: { x: 0, y: [1, 2] },
  data: points.map(([x, y, upper]) => [x, y, upper ?? 0]),
  renderItem: (item, api) => (item.dataIndex === 0 ? draw((x, y) => api.coord([x, y])) : undefined),
});

function series({ name, mark, colour: index, points }, crowded) {
  const paint = colour(index);
  const common = { name, color: paint, data: points };
  if (mark === 'dots') {
    return { ...common, type: 'scatter', symbolSize: crowded ? 5 : 8, itemStyle: { opacity: crowded ? 0.65 : 0.9 }, z: 4 };
  }
  if (mark === 'band') {
    const outline = (at) => [...points.map(([x, y]) => at(x, y)), ...points.toReversed().map(([x, , y]) => at(x, y))];
    const polygon = (at) => ({ type: 'polygon', shape: { points: outline(at) }, style: { fill: paint, opacity: 0.18 }, silent: true });
    return { ...common, ...shape(points, polygon), itemStyle: { opacity: 0.3 } };
  }
  if (mark === 'stems') {
    const path = (at) => points.map(([x, y]) => `M${at(x, 0)}L${at(x, y)}`).join('');
    return { ...common, ...shape(points, (at) => ({ type: 'path', shape: { d: path(at) }, style: { stroke: paint, lineWidth: 3 } })) };
  }
  const known = points.filter(([, y]) => y != null).length;
  return { ...common, type: 'line', symbolSize: 5, showSymbol: known <= 30, lineStyle: { type: mark === 'dashed' ? 'dashed' : 'solid', width: 1.6 } };
}

/** The guides belong to a series of their own, whose unseen points make the axes reach them. */
function guides(plot, theme) {
  const [x, y] = plot.traces[0].points.find((point) => point[1] != null);
  return {
    type: 'scatter',
    symbolSize: 0,
    silent: true,
    tooltip: { show: false },
    data: plot.guides.map(({ upright, value }) => (upright ? [value, y] : [x, value])),
    markLine: {
      symbol: 'none',
      silent: true,
      precision: -1,
      lineStyle: { color: theme('--muted'), type: 'dashed' },
      label: { color: theme('--muted'), position: 'insideEndTop', formatter: ({ name }) => name },
      data: plot.guides.map(({ label, upright, value }) => ({ name: label, [upright ? 'xAxis' : 'yAxis']: value })),
    },
  };
}

function tooltip(plot, hovered) {
  const points = [hovered].flat().filter((point) => plot.traces[point.seriesIndex] && point.value[1] != null);
  if (points.length === 0) return '';
  const line = ({ seriesIndex, value }) => {
    const { name, mark } = plot.traces[seriesIndex];
    return `${name}: ${figure(value[1])}${mark === 'band' ? ` – ${figure(value[2])}` : ''}`;
  };
  return textLines([`${plot.x}: ${(plot.time ? moment : figure)(points[0].value[0])}`, ...points.map(line)]);
}

export function plotOptions(plot, theme) {
  const dots = plot.traces.filter(({ mark }) => mark === 'dots');
  const onlyDots = dots.length === plot.traces.length;
  const crowded = dots.flatMap(({ points }) => points).length > 200;
  const long = !onlyDots && plot.traces.some(({ points }) => points.length > POINTS_AT_A_GLANCE);
  const whole = plot.traces.every(({ points }) => points.every(([x]) => Number.isInteger(x)));
  const style = axisStyle(theme);
  const options = frame(theme, plot.traces.length > 1, onlyDots ? 'item' : 'axis', (hovered) => tooltip(plot, hovered));
  const across = plot.time
    ? { type: 'time' }
    : { type: 'value', minInterval: whole ? 1 : 0, axisLabel: { ...style.axisLabel, formatter: whole ? String : undefined } };
  return {
    ...options,
    grid: { ...options.grid, right: 20, bottom: long ? (plot.time ? 56 : 76) : 4 },
    xAxis: { ...style, ...across, scale: true, axisLine: { ...style.axisLine, onZero: false }, name: plot.time ? '' : plot.x, nameLocation: 'middle', nameGap: 26 },
    yAxis: { ...style, type: 'value', scale: true, axisLine: { ...style.axisLine, onZero: false }, name: plot.y, nameLocation: 'middle' },
    dataZoom: long ? [{ type: 'slider', filterMode: 'none', height: 18, bottom: 8, showDetail: false, borderColor: theme('--line') }] : [],
    series: [
      ...plot.traces.map((trace) => series(trace, crowded)),
      ...(plot.guides.length > 0 && plot.traces.length > 0 ? [guides(plot, theme)] : []),
    ],
  };
}
