// The browser's local storage, for package store and the page's own choices. Each answer has a result, or the name of an error.
const guarded = (use) => (key, text) => {
  try {
    return { result: use(localStorage, key, text), error: "" };
  } catch ({ name }) {
    return { error: name };
  }
};

export const keys = guarded((storage) => Object.keys(storage));
export const read = guarded((storage, key) => storage.getItem(key));
export const write = guarded((storage, key, text) => storage.setItem(key, text));
export const remove = guarded((storage, key) => storage.removeItem(key));
export const rename = guarded((storage, from, to) => {
  storage.setItem(to, storage.getItem(from));
  storage.removeItem(from);
});

// A choice is true, false or null. It lasts, unless storage is blocked.
export const recall = (name) => ({ true: true, false: false })[read(name).result] ?? null;
export const remember = (name, choice) => write(name, String(choice));
