/** A worker's line to the page that started it. */
export default self as unknown as MessagePort;
