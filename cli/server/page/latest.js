// Requests that follow typing: one at a time, and only the answer to the last is used.

/** `work()` starts once typing has paused for `delay` ms, and `use` gets its `{value}` or `{error}`. */
export function following(work, use, delay, signal) {
  let [wanted, isRunning, timer] = [0, false, 0];

  async function run() {
    timer = 0;
    if (isRunning || signal.aborted) return;
    const asked = wanted;
    isRunning = true;
    const outcome = await work().then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    isRunning = false;
    if (asked === wanted) return signal.aborted || use(outcome);
    if (!timer) run();
  }

  return (wait = delay) => {
    wanted++;
    clearTimeout(timer);
    timer = setTimeout(run, wait);
  };
}
