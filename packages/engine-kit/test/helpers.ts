export const makeError = (code, message, details) =>
  Object.assign(new Error(message), { code, ...details });
