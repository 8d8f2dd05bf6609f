export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export const field = (id: string) => element(id) as HTMLInputElement;

/** Always as text: names, rooms and refusals are anyone's choice. */
export function say(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

export function show(id: string, isShown: boolean): void {
  if (element(id).hidden === isShown) element(id).hidden = !isShown;
}
