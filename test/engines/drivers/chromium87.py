"""Qt 5's web view, which is Chromium 87. Reads a command a line and answers a line, both in JSON."""
import json
import sys

from PyQt5.QtCore import QBuffer, QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

app = QApplication(sys.argv)
view = QWebEngineView()
view.show()


def answer(value=None):
    print(json.dumps(value), flush=True)


def obey():
    command, *args = json.loads(sys.stdin.readline())
    if command == 'evaluate':
        view.page().runJavaScript(args[0], answer)
    elif command == 'goto':
        answer(view.load(QUrl(args[0])))
    elif command == 'resize':
        answer(view.resize(*args))
    elif command == 'screenshot':
        png = QBuffer()
        view.grab().save(png, 'PNG')
        answer(bytes(png.data().toBase64()).decode())


commands = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
commands.activated.connect(obey)
app.exec_()
