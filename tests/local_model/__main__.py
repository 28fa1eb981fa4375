"""`make local-model` installs the server and the weights. `make serve-model` also starts it, on the port given."""

import os
import sys

from local_model import server

server.install()
print(f"llama.cpp and the weights are ready; the weights are in {server.folder()}")
if len(sys.argv) > 1:
    print(f"Give lexhorn: --model {server.MODEL} --api-base http://127.0.0.1:{sys.argv[1]}/v1", flush=True)
    arguments = server.command(int(sys.argv[1]))
    os.execv(arguments[0], arguments)
