// Lays a tree out from left to right, with a row for each visible leaf. Nothing recurses, since a tree can be very deep.

export const NODE = { width: 176, height: 44 };
export const BRANCH_WIDTH = 130;
const ROW_HEIGHT = 52;

/** In a taller tree a centred parent would be far from any child, so it lines up with its first. */
const MAX_CENTRED_ROWS = 30;

/** Joins nodes, which come parents first, to their parents and children. Returns the root. */
export function connect(nodes) {
  const byId = new Map();
  for (const node of nodes) {
    const above = byId.get(node.parent);
    Object.assign(node, { above, children: [], depth: above ? above.depth + 1 : 0, open: false });
    above?.children.push(node);
    byId.set(node.id, node);
  }
  return nodes[0];
}

/** Opens the root, and then the nodes nearest to it, for as long as they fit the view. */
export function openTop(nodes, { width, height }) {
  const deepest = Math.floor((1.2 * width - NODE.width) / (NODE.width + BRANCH_WIDTH));
  nodes.forEach((node) => (node.open = false));
  const queue = [nodes[0]];
  let rows = 1;
  for (const node of queue) {
    const added = node.children.length - 1;
    if (added < 0 || (node.above && (node.depth >= deepest || rows + added > (1.1 * height) / ROW_HEIGHT))) continue;
    node.open = true;
    rows += added;
    node.children.forEach((child) => queue.push(child));
  }
}

/** Opens a node and all below it, and returns them. */
export function openAll(top) {
  const queue = [top];
  for (const node of queue) {
    node.open = node.children.length > 0;
    node.children.forEach((child) => queue.push(child));
  }
  return queue;
}

/** The box around some nodes that have been arranged. */
export function bounds(nodes) {
  const extreme = (pick, axis) => nodes.reduce((best, node) => pick(best, node[axis]), nodes[0][axis]);
  const [x, y] = [extreme(Math.min, 'x'), extreme(Math.min, 'y') - NODE.height / 2];
  return { x, y, width: extreme(Math.max, 'x') + NODE.width - x, height: extreme(Math.max, 'y') + NODE.height / 2 - y };
}

/** Gives x and y to the visible nodes, and returns them. */
export function arrange(root) {
  const visible = [];
  const stack = [root];
  let rows = 0;
  while (stack.length > 0) {
    const node = stack.pop();
    visible.push(node);
    node.x = node.depth * (NODE.width + BRANCH_WIDTH);
    if (node.open) node.children.toReversed().forEach((child) => stack.push(child));
    else node.y = rows++ * ROW_HEIGHT;
  }
  for (const node of visible.toReversed().filter((each) => each.open)) {
    node.y = rows > MAX_CENTRED_ROWS ? node.children[0].y : (node.children[0].y + node.children.at(-1).y) / 2;
  }
  return visible;
}

/** The nodes from below the root down to this one. */
export function pathTo(node) {
  const path = [];
  for (let step = node; step.above; step = step.above) path.push(step);
  return path.reverse();
}
