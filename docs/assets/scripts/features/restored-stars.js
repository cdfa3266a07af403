// Adds a backup's stars, listed in data-stars, to this device's.
import { addStars } from "./star.js";

export const mount = (note) => addStars(JSON.parse(note.dataset.stars));
