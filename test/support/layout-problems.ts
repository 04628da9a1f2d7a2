/**
 * Runs in the page. Finds what axe cannot: scrolling sideways, text that is cut off or spills out of its
 * box, and a control that is covered once it is scrolled to. Only an open dialog is read, if there is one.
 */
export function findLayoutProblems() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const problems = [];
  const styleOf = (element) => getComputedStyle(element);
  const nameOf = (node) => (node.ariaLabel || node.textContent || node.outerHTML).trim().slice(0, 50);
  const lineOf = (element) =>
    element && element !== document.body ? [element, ...lineOf(element.parentElement)] : [];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineOf(element).some((box) => styleOf(box).clipPath === 'inset(50%)');
  const scrolls = (box) => /auto|scroll/.test(styleOf(box).overflow);

  // WCAG 1.4.10 lets a table scroll sideways in a box of its own.
  for (const box of [document.documentElement, root, ...root.querySelectorAll('*')]) {
    const mayNot =
      box === document.documentElement ||
      (scrolls(box) && !box.matches('.table-scroll, input, textarea, pre'));
    if (mayNot && box.scrollWidth > box.clientWidth + 1)
      problems.push(`scrolls sideways: ${box.tagName}.${box.className}`);
  }

  const clips = (box) => /hidden|clip/.test(styleOf(box).overflow);
  const isPainted = (box) => styleOf(box).backgroundColor !== 'rgba(0, 0, 0, 0)';
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest('svg, option, textarea, canvas') || !isShown(parent)) continue;
    const range = new Range();
    range.selectNode(text);
    const own = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = parseFloat(styleOf(parent).fontSize) * 0.35;
    const backing = lineOf(parent).find(isPainted);
    for (const box of lineOf(parent)) {
      if (scrolls(box)) break;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const outside =
        own.left < left - 2 || own.right > right + 2 || own.top < top - slack || own.bottom > bottom + slack;
      if ((clips(box) || box === backing) && outside)
        problems.push(`does not fit in ${box.tagName}.${box.className}: ${nameOf(text)}`);
      if (/absolute|fixed/.test(styleOf(box).position)) break;
    }
  }

  const scrolled = [...document.querySelectorAll('*')].filter(
    (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth,
  );
  const places = scrolled.map((box) => [box.scrollLeft, box.scrollTop]);
  for (const control of root.querySelectorAll('a[href], button:enabled, input, select, textarea, summary')) {
    if (!isShown(control) || styleOf(control).pointerEvents === 'none' || control.closest('[inert]'))
      continue;
    control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    const { x, y, width, height } = control.getClientRects()[0];
    const top = document.elementFromPoint(x + width / 2, Math.max(0, y + height / 2));
    if (!control.contains(top) && !control.closest('label')?.contains(top))
      problems.push(`is covered: ${nameOf(control)}`);
  }
  scrolled.forEach((box, i) => box.scrollTo(...places[i]));
  return problems;
}
