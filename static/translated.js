// Keeps the page working once the browser has translated it.
//
// A translator takes each text node out and puts its own elements in its place. The app goes on holding the node, so
// its changes would show nowhere, and inserting beside it would throw. Here such a node takes its place back first.

/** @type {WeakMap<Node, ChildNode[]>} */
const standIns = new WeakMap();

/** @param {Node | null} text */
function putBack(text) {
  const elements = text && standIns.get(text);
  if (!text || !elements) return;
  standIns.delete(text);
  elements[0].before(text);
  for (const element of elements) element.remove();
}

const changes = new MutationObserver((records) => records.forEach(({ target }) => putBack(target)));

let isGuarded = false;

/** Only a translated page pays for this. */
function guardTreeMethods() {
  if (isGuarded) return;
  isGuarded = true;
  const { insertBefore, removeChild } = Node.prototype;
  Object.assign(Node.prototype, {
    insertBefore(/** @type {Node} */ node, /** @type {Node | null} */ next) {
      putBack(next);
      return insertBefore.call(this, node, next);
    },
    removeChild(/** @type {Node} */ node) {
      putBack(node);
      return removeChild.call(this, node);
    },
  });
}

new MutationObserver((records) => {
  // Translators wrap their text in `font` elements, which the app never makes.
  const isTranslation = (/** @type {Node | null} */ node) => node?.nodeName === "FONT";
  for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    const [text] = removedNodes;
    if (text?.nodeType !== Node.TEXT_NODE || text.isConnected) continue;
    const near = addedNodes.length > 0 ? [...addedNodes] : [[previousSibling, nextSibling].find(isTranslation) ?? null];
    const elements = /** @type {ChildNode[]} */ (near.filter(isTranslation));
    if (elements.length === 0) continue;
    standIns.set(text, elements);
    changes.observe(text, { characterData: true });
    guardTreeMethods();
  }
}).observe(document.body, { childList: true, subtree: true });
