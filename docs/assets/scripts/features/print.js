// Prints the page, but not before its starred rules are on it.
import { drawn } from "./starred.js";

export function mount(button) {
  button.onclick = () => drawn().then(() => print());
}
