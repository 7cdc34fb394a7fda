"""Parses a Bash script in one pass, so that the time it takes grows only with its length."""

from sayso.guard.shell.lexer import WORD_ENDS, Lexer
from sayso.guard.shell.tree import Part, Pipeline, Redirect, Stage, Text, Unparsed

_CLOSERS = {"{": "}", "if": "fi", "while": "done", "until": "done", "for": "done", "select": "done"}
_JOINTS = {"then", "else", "elif", "do", "!", "coproc"}
_REDIRECTS = ("<<<", "<<-", "<<", "<>", "<&", "<", "&>>", "&>", ">>", ">|", ">&", ">")
_CASE_ENDS = (";;&", ";;", ";&")


def parse(text: str) -> list[Pipeline]:
    return _Parser(text).script()


class _Parser(Lexer):
    def __init__(self, text: str, depth: int = 0) -> None:
        super().__init__(text, depth)
        self.heredocs: list[Redirect] = []  # those whose bodies start on the next line

    def script(self, closer: str = "") -> list[Pipeline]:
        """The pipelines up to `closer`, which is stepped over. A `case` arm's is `esac`, and is not."""
        self.descend()
        pipelines = []
        while not self._closes(closer):
            start = self.at
            stages = [self._stage()]
            while not self.sees("||") and self.takes("|&", "|"):
                self._skip(lines=True)
                stages.append(self._stage())
            end = "" if closer == "esac" and self.sees(_CASE_ENDS) else self.takes("&&", "||", ";", "&")
            if self.at == start:
                raise Unparsed
            pipelines.append(Pipeline(stages, end))
        self.depth -= 1
        return pipelines

    def _closes(self, closer: str) -> bool:
        self._skip(lines=True)
        if self.at >= len(self.text):
            if closer:
                raise Unparsed
            return True
        if closer == "esac":
            return bool(self.takes(*_CASE_ENDS)) or self._keyword() == closer
        return bool(closer) and (closer == ")" or self._keyword() == closer) and bool(self.takes(closer))

    def _skip(self, *, lines: bool = False) -> None:
        """Step over blanks and comments, and over line ends with the heredocs that follow them."""
        while self.sees((" ", "\t", "\r", "\\\n", "\\\r\n", "#", "\n")):
            if self.sees("#"):
                self.until("\n")
            elif not self.sees("\n"):
                self.takes(" ", "\t", "\r", "\\\n", "\\\r\n")
            elif lines:
                self.at += 1
                self._heredoc_bodies()
            else:
                return

    def _keyword(self) -> str:
        """The next word as it is spelled, without stepping over it."""
        start = self.at
        word = self.until(WORD_ENDS + "$`")
        self.at = start
        return word

    def _stage(self) -> Stage:
        while (keyword := self._keyword()) in _JOINTS or self.sees(("time {", "time (", "time for ")):
            self.takes(keyword)
            self._skip(lines=True)
        stage = self._compound(keyword)
        while True:
            self._skip()
            if redirect := self._redirect():
                stage.redirects.append(redirect)
            elif not stage.kind and (word := self.word()):
                stage.words.append(word)
            elif not stage.kind and len(stage.words) == 1 and self.takes("()", "( )"):
                return self._function(stage.words[0])
            elif not stage.kind and self.sees("("):
                raise Unparsed
            else:
                return stage

    def _compound(self, keyword: str) -> Stage:
        """The compound command that starts here, or else an empty plain one."""
        if (sum_ := self.arithmetic()) is not None:
            stage = Stage("{")
            stage.words.append(sum_)
        elif self.takes("("):
            stage = Stage("(")
            stage.body = self.script(")")
        elif keyword in _CLOSERS:
            stage = Stage(self.takes(keyword))
            self._skip()
            while keyword in ("for", "select") and not self.sees("do ") and (word := self.word()):
                stage.words.append(word)
                self._skip()
            stage.body = self.script(_CLOSERS[keyword])
        elif keyword in ("case", "[[", "function"):
            self.takes(keyword)
            self._skip()
            if keyword == "function":
                return self._function(self.word())
            return self._case() if keyword == "case" else self._test()
        else:
            stage = Stage()
        return stage

    def _function(self, name: list[Part]) -> Stage:
        self._skip()
        self.takes("()")
        self._skip(lines=True)
        self.descend()
        stage = Stage("function")
        stage.words.append(name)
        stage.body.append(Pipeline([self._stage()], ""))
        self.depth -= 1
        return stage

    def _case(self) -> Stage:
        stage = Stage("case")
        self._words_to("in", stage)
        self._skip(lines=True)
        while self._keyword() != "esac":
            self._words_to(")", stage)
            stage.body += self.script("esac")
            self._skip(lines=True)
        self.takes("esac")
        return stage

    def _test(self) -> Stage:
        stage = Stage("{")
        self._words_to("]]", stage)
        return stage

    def _words_to(self, closer: str, stage: Stage) -> None:
        """Collect words, among which operators mean nothing."""
        while not ((closer == ")" or self._keyword() == closer) and self.takes(closer)):
            if self.at >= len(self.text):
                raise Unparsed
            if word := self.word():
                stage.words.append(word)
            else:
                self.at += 1
            self._skip(lines=True)

    def _redirect(self) -> Redirect | None:
        start = self.at
        self.takes(*"0123456789")
        operator = "" if self.sees(("<(", ">(")) else self.takes(*_REDIRECTS)
        if not operator:
            self.at = start
            return None
        self._skip()
        redirect = Redirect(operator, self.word())
        if operator in ("<<", "<<-"):
            self.heredocs.append(redirect)
        return redirect

    def _heredoc_bodies(self) -> None:
        heredocs, self.heredocs = self.heredocs, []
        for heredoc in heredocs:
            texts = [part for part in heredoc.target if isinstance(part, Text)]
            delimiter = "".join(part.text for part in texts)
            indent = "\t" if heredoc.operator == "<<-" else ""
            lines = []
            while self.at < len(self.text):
                line = self.until("\n").lstrip(indent)
                if line.rstrip("\r") == delimiter + ")":  # Bash lets the bracket of a `$(` share the line
                    self.at -= len(line) - len(delimiter)
                    break
                self.takes("\n")
                if line.rstrip("\r") == delimiter:
                    break
                lines.append(line + "\n")
            heredoc.target = self._body("".join(lines), literal=any(part.quoted for part in texts))

    def _body(self, text: str, *, literal: bool) -> list[Part]:
        if literal:
            return [Text(text)]
        parts: list[Part] = []
        inner = self.inside(text)
        try:
            while inner.at < len(text):
                parts += [*inner.parts("\n", quoted=True), Text(inner.takes("\n"))]
        except Unparsed:  # the shell, too, gives up on the rest of the body and carries on
            pass
        return parts
