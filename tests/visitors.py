"""A pupil without a browser: asks for a page, then speaks to its widgets as the page would."""

import http.client
import json
import re
import socket
import uuid
from urllib.parse import urlsplit

import requests
import websocket
from jupyter_server.services.kernels.connection.base import serialize_binary_message

from tests.widgets.pages import edited

PATIENCE = 300


class Visitor:
    def __init__(self, url):
        self.url = url
        self.http = requests.Session()
        self.http.trust_env = False
        self._session = uuid.uuid4().hex

    def get(self, path, **more):
        return self.http.get(self.url + path, timeout=PATIENCE, **more)

    def load(self, notebook):
        page = self.get(f"voila/render/{notebook}")
        page.raise_for_status()
        self.html = page.text
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', page.text)[1]
        self.widgets = re.findall(r'"model_id": "(\w+)"', page.text)
        return self

    def fetch(self, paths):
        """A page's scripts, over one connection and left zipped, which costs the client little."""
        where = urlsplit(self.url)
        line = http.client.HTTPConnection(where.hostname, where.port, timeout=PATIENCE)
        for path in paths:
            line.request("GET", where.path + path, headers={"Accept-Encoding": "gzip"})
            reply = line.getresponse()
            reply.read()
            assert reply.status in (200, 302), path  # A picture is redirected, to the next path.
        line.close()
        return self

    def connect(self):
        where = urlsplit(self.url)
        self.line = websocket.create_connection(
            f"ws{self.url[4:]}api/kernels/{self.kernel}/channels?session_id={self._session}",
            socket=socket.create_connection((where.hostname, where.port), PATIENCE),
            timeout=PATIENCE,
            skip_utf8_validation=True,
        )
        return self

    def open(self, notebook):
        return self.load(notebook).connect().find_board()

    def find_board(self, mark="_about"):
        """Fetches every widget's state, as a page does. A key of its scene picks another widget."""
        for widget in self.widgets:
            self.send("comm_msg", {"comm_id": widget, "data": {"method": "request_state"}})
            state = self._hear(widget, "update")["state"]
            if mark in state or f'"{mark}"' in state.get("_scene", ""):
                self.board, self.scene = widget, json.loads(state["_scene"])
                self._state = state
        return self

    @property
    def save(self):
        return edited(self._state["_save"], self._state["_save_edits"])

    def send(self, kind, content, files=()):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session}
        message = {"header": header | {"version": "5.3"}, "parent_header": {}, "metadata": {}}
        message |= {"channel": "shell", "content": content}
        if files:
            self.line.send_binary(serialize_binary_message(message | {"buffers": list(files)}))
        else:
            self.line.send(json.dumps(message))

    def act(self, files=(), **message):
        """Sends the board a message, and returns its refusal if there is one."""
        sent = self._tell_board(message, files)
        while (self.scene["reply"] or {}).get("to") != sent:
            state = self._hear(self.board, "update")["state"]
            self.scene, self._state = json.loads(state["_scene"]), self._state | state
        return self.scene["reply"]["error"]

    def ask(self, **query):
        self._tell_board(query)
        return json.loads(self._hear(self.board, "custom")["content"]["reply"])

    def leave(self):
        """What a closing tab does."""
        goodbye = f"{self.url}voila/api/shutdown/{self.kernel}"
        token = {"_xsrf": self.http.cookies["_xsrf"]}
        self.http.post(goodbye, data=token, timeout=PATIENCE).raise_for_status()
        self.vanish()

    def vanish(self):
        self.line.shutdown()
        self.http.close()

    def _tell_board(self, content, files=()):
        id = uuid.uuid4().hex
        data = {"method": "custom", "content": content | {"id": id}}
        self.send("comm_msg", {"comm_id": self.board, "data": data}, files)
        return id

    def _hear(self, widget, method):
        while True:
            content = json.loads(self.line.recv())["content"]
            if content.get("comm_id") == widget and content["data"]["method"] == method:
                return content["data"]
