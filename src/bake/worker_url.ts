/** The module that a worker runs. The bundles replace this file. */
export const WORKER_URL: string = new URL("./worker.ts", import.meta.url).href;
