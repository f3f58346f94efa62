// Preloaded into a program under test. A bake does without a worker that is
// slow to start, so one that never starts would go unnoticed.
Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });

globalThis.Worker = class extends Worker {
  postMessage(order) {
    super.postMessage(order);
    for (let turn = 0; turn < 6000; turn++) {
      if (Atomics.wait(order.taken, 0, 0, 10) === "not-equal") {
        return console.log("A worker took a job");
      }
    }
  }
};
