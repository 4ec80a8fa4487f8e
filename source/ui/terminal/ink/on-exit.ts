// The build gives Ink our own version of signal-exit, so that only one is loaded and handles the signals.
export { onExit as default } from 'signal-exit';
