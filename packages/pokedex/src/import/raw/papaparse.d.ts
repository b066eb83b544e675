// The browser build, which unlike the main one never requires Node's `stream`.
declare module 'papaparse/papaparse.min.js' {
  export { default } from 'papaparse';
}
