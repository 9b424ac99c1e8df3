// Runs a program as Linux does, on a system that limits the main thread's stack, or has no /dev/stdin.
const fs = require("fs");
const { Worker, isMainThread, workerData } = require("worker_threads");

if (isMainThread) {
  const [source, stackMb] = process.argv.slice(2);
  new Worker(__filename, { workerData: source, resourceLimits: { stackSizeMb: Number(stackMb) } })
    .on("error", (error) => console.error(error))
    .on("exit", (code) => (process.exitCode = code));
} else {
  // A worker's own streams pass through the main thread, and lose what is unsent at process.exit.
  for (const [stream, fd] of [[process.stdout, 1], [process.stderr, 2]]) {
    stream.fd = fd;
    stream.write = (text, ...rest) => {
      fs.writeSync(fd, text);
      rest.filter((each) => typeof each === "function").forEach((done) => done());
      return true;
    };
  }
  Object.defineProperty(process, "stdin", { value: fs.createReadStream(null, { fd: 0, autoClose: false }) });
  // Many programs read input.txt unless the platform is "linux".
  Object.defineProperty(process, "platform", { value: "linux" });
  Object.defineProperty(require("os"), "EOL", { value: "\n" });
  const devices = new Map([["/dev/stdin", "dev/stdin"], ["/dev/stdout", 1], ["/dev/stderr", 2]]);
  for (const module of [fs, fs.promises]) {
    for (const name of Object.keys(module).filter((key) => /^(readFile|writeFile|appendFile|open|exists|createReadStream)/.test(key))) {
      const real = module[name];
      module[name] = Object.assign((file, ...rest) => real(devices.get(file) || file, ...rest), real);
    }
  }
  process.argv.splice(1, Infinity, workerData);
  require("module").runMain(workerData);
}
