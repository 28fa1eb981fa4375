// What outlives a reload. A browser may refuse storage, or run out of it, and the page then goes on without.

function store(area) {
  return {
    get(name) {
      try {
        return JSON.parse(window[area].getItem(`lexhorn.${name}`));
      } catch {
        return null;
      }
    },
    set(name, value) {
      try {
        window[area].removeItem(`lexhorn.${name}`);
        window[area].setItem(`lexhorn.${name}`, JSON.stringify(value));
      } catch {
        // Removed first, so that an older value cannot come back in its place.
      }
    },
  };
}

/** Ends with the tab, so it may hold a case or a token. */
export const session = store("sessionStorage");
export const settings = store("localStorage");
