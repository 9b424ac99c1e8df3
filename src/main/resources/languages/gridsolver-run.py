# Runs a program as Linux does, on a system that limits the main thread's stack, or has no /dev/stdin.
import builtins
import sys
import threading

source, stack_mb = sys.argv[1], int(sys.argv[2])
real_open, set_limit = open, sys.setrecursionlimit
DEVICES = {"/dev/stdin": "dev/stdin", "/dev/stdout": 1, "/dev/stderr": 2}
OUR_CALLS = 5
exit_code = 0


def run():
    global exit_code
    try:
        with real_open(source, "rb") as file:
            code = compile(file.read(), source, "exec")
        exec(code, main.__dict__)
    except SystemExit as stop:
        exit_code = stop.code
    except BaseException as error:
        exit_code = 1
        sys.excepthook(type(error), error.with_traceback(error.__traceback__.tb_next), error.__traceback__)


launcher, main = sys.modules["__main__"], type(sys)("__main__")
main.__file__ = source
sys.modules["__main__"], sys.argv = main, [source]
builtins.open = lambda file, *rest, **named: real_open(DEVICES.get(file, file), *rest, **named)
sys.setrecursionlimit = lambda calls: set_limit(min(calls + OUR_CALLS, 2**31 - 1))
sys.setrecursionlimit(sys.getrecursionlimit())
# Windows rejects 256 MB and more, also to a program that asks for it.
threading.stack_size((min(stack_mb, 255) if sys.platform == "win32" else stack_mb) << 20)
threading.stack_size = lambda size=0: 0
thread = threading.Thread(target=run)
thread.start()
thread.join()
sys.exit(exit_code)
