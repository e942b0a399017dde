// Places a graph's nodes so that distances on the page follow path lengths: stress minimised by stochastic gradient
// descent (Zheng, Pawar and Goodman, 2019). Its random numbers have a fixed seed, so the same graph is always drawn alike.
// A node has width, height, margin and neighbours, and is given x and y.

const GAP = 7;
const LONGEST_LINK = 95;

/** How many times its own area a node needs, for links to be seen between nodes. */
const AIR = 2.4;

/** How far positions are drawn towards even spacing, which opens up the knot around a hub. */
const EVENNESS = 0.65;

/** Keeps a very large graph from freezing the page. */
const PAIR_BUDGET = 6e6;

export function layOut(nodes, { width, height }) {
  const groups = components(nodes);
  const growth = Math.max(1, Math.sqrt((AIR * area(nodes)) / (width * height)));
  if (groups.length > 0) share(groups, { x: 0, y: 0, width: width * growth, height: height * growth });
  separate(nodes);
}

const area = (nodes) => nodes.reduce((sum, node) => sum + (node.width + 2 * GAP) * (node.height + 2 * GAP), 0);

function pathLengths(start) {
  const lengths = new Map([[start, 0]]);
  for (const [node, length] of lengths) {
    for (const next of node.neighbours) if (!lengths.has(next)) lengths.set(next, length + 1);
  }
  return lengths;
}

function components(nodes) {
  const waiting = new Set(nodes);
  const groups = [];
  for (const node of waiting) {
    const group = [...pathLengths(node).keys()];
    group.forEach((member) => waiting.delete(member));
    groups.push(group);
  }
  return groups.sort((one, other) => other.length - one.length);
}

/** Splits a box among unconnected groups, by their areas. */
function share(groups, box) {
  if (groups.length === 1) {
    relax(groups[0]);
    stretch(groups[0], box);
    return;
  }
  const total = area(groups.flat());
  let cut = 1;
  while (cut < groups.length - 1 && area(groups.slice(0, cut + 1).flat()) <= total / 2) cut++;
  const part = area(groups.slice(0, cut).flat()) / total;
  // Labels are wide, so a box is cut into columns only when it is much wider than tall.
  const [start, size] = box.width > 1.8 * box.height ? ['x', 'width'] : ['y', 'height'];
  share(groups.slice(0, cut), { ...box, [size]: box[size] * part });
  share(groups.slice(cut), { ...box, [start]: box[start] + box[size] * part, [size]: box[size] * (1 - part) });
}

function relax(nodes) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pairs = [];
  nodes.forEach((node, index) => {
    Object.assign(node, { x: random(), y: random() });
    const lengths = pathLengths(node);
    for (const other of nodes.slice(0, index)) pairs.push([node, other, lengths.get(other)]);
  });
  const longest = pairs.reduce((most, [, , length]) => Math.max(most, length), 1);
  const rounds = Math.max(3, Math.min(60, Math.floor(PAIR_BUDGET / pairs.length)));
  for (let round = 0; round < rounds; round++) {
    const rate = longest ** 2 * (0.05 / longest ** 2) ** (round / (rounds - 1));
    for (let count = 0; count < pairs.length; count++) {
      const [one, other, length] = pairs[Math.floor(random() * pairs.length)];
      const distance = Math.hypot(one.x - other.x, one.y - other.y) || 1e-6;
      const pull = (Math.min(1, rate / length ** 2) * (distance - length)) / (2 * distance);
      for (const axis of ['x', 'y']) push(one, other, axis, -pull * (one[axis] - other[axis]));
    }
  }
}

function push(one, other, axis, amount) {
  one[axis] += amount;
  other[axis] -= amount;
}

/** Turns a group's long axis along the box's, and spreads it over the box. */
function stretch(nodes, box) {
  const mean = (value) => nodes.reduce((sum, node) => sum + value(node), 0) / nodes.length;
  const centre = { x: mean((node) => node.x), y: mean((node) => node.y) };
  const covariance = (a, b) => mean((node) => (node[a] - centre[a]) * (node[b] - centre[b]));
  const longAxis = Math.atan2(2 * covariance('x', 'y'), covariance('x', 'x') - covariance('y', 'y')) / 2;
  const turn = (box.width >= box.height ? 0 : Math.PI / 2) - longAxis;
  for (const node of nodes) {
    const { x, y } = node;
    node.x = x * Math.cos(turn) - y * Math.sin(turn);
    node.y = x * Math.sin(turn) + y * Math.cos(turn);
  }
  for (const [axis, size] of [['x', 'width'], ['y', 'height']]) {
    const low = Math.min(...nodes.map((node) => node[axis]));
    const high = Math.max(...nodes.map((node) => node[axis]));
    const room = Math.max(1, box[size] - Math.max(...nodes.map((node) => node[size])) - 4 * GAP);
    const span = Math.max(high - low, Math.sqrt(nodes.length) - 1);
    const extent = Math.min(room, span * (axis === 'x' ? 1.4 * LONGEST_LINK : LONGEST_LINK));
    nodes.toSorted((one, other) => one[axis] - other[axis]).forEach((node, rank) => {
      const place = (EVENNESS * rank) / (nodes.length - 1 || 1) + ((1 - EVENNESS) * (node[axis] - low)) / (high - low || 1);
      node[axis] = box[axis] + box[size] / 2 + (place - 0.5) * extent;
    });
  }
}

/** Pushes overlapping nodes apart, along the axis on which they overlap least. */
function separate(nodes) {
  const rounds = Math.min(200, PAIR_BUDGET / nodes.length ** 2);
  for (let round = 0, moved = true; moved && round < rounds; round++) {
    moved = false;
    nodes.forEach((one, index) => {
      for (const other of nodes.slice(0, index)) {
        const gap = one.margin + other.margin;
        const across = (one.width + other.width) / 2 + gap - Math.abs(one.x - other.x);
        const down = (one.height + other.height) / 2 + gap - Math.abs(one.y - other.y);
        if (across < 0.5 || down < 0.5) continue;
        const axis = across < down ? 'x' : 'y';
        push(one, other, axis, ((one[axis] < other[axis] ? -1 : 1) * Math.min(across, down)) / 2);
        moved = true;
      }
    });
  }
}
