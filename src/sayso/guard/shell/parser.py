"""Parses a Bash script in one pass, so that the time it takes grows only with its length.

docs/guard.md says why this is not a library's parser.
"""

from sayso.guard.command import Place
from sayso.guard.shell.lexer import WORD_ENDS, Lexer
from sayso.guard.shell.tree import Branch, ParseError, Pipeline, Redirect, Stage, Text, WordPart

_CLOSERS = {"{": "}", "for": "done", "select": "done"}
_SKIPPED_KEYWORDS = {"then", "else", "elif", "do", "!", "coproc"}
_TIMED_COMPOUNDS = ("time {", "time (", "time for ")
_REDIRECTS = ("<<<", "<<-", "<<", "<>", "<&", "<", "&>>", "&>", ">>", ">|", ">&", ">")
_REDIRECT_STARTS = tuple("<>&0123456789")
_CASE_ENDS = (";;&", ";;", ";&")


def parse(text: str, place: Place | None = None) -> list[Pipeline]:
    """`place` is where the text starts, if it is from a file."""
    parser = _Parser(text)
    parser.place = place
    return parser.script()


class _Parser(Lexer):
    def __init__(self, text: str, depth: int = 0) -> None:
        super().__init__(text, depth)
        self.heredocs: list[Redirect] = []  # the heredocs whose bodies start on the next line
        self.place: Place | None = None  # of the offset `placed`
        self.placed = 0
        self.closed_by = ""  # what ended the last script

    def script(self, closer: str = "") -> list[Pipeline]:
        """The pipelines up to a word of `closer`, which is stepped over unless it is a `case`'s `esac`."""
        self.descend()
        pipelines = []
        while not self._closes(closer):
            start = self.at
            stages = [self._stage()]
            while not self.peek("||") and self.accept("|&", "|"):
                self._skip(lines=True)
                stages.append(self._stage())
            end = "" if closer == "esac" and self.peek(_CASE_ENDS) else self.accept("&&", "||", ";", "&")
            if self.at == start:
                raise ParseError
            pipelines.append(Pipeline(stages, end))
        self.depth -= 1
        return pipelines

    def _closes(self, closer: str) -> bool:
        self._skip(lines=True)
        if self.at >= len(self.text):
            if closer:
                raise ParseError
            return True
        if closer == "esac":
            self.closed_by = self.accept(*_CASE_ENDS)
            return bool(self.closed_by) or self._keyword() == closer
        if not closer:
            return False
        word = ")" if closer == ")" else self._keyword()
        self.closed_by = self.accept(word) if word in closer.split() else ""
        return bool(self.closed_by)

    def _skip(self, *, lines: bool = False) -> None:
        """Step over blanks and comments, and over line ends with the heredocs that follow them."""
        while self.peek((" ", "\t", "\r", "\\\n", "\\\r\n", "#", "\n")):
            if self.peek("#"):
                self.read_until("\n")
            elif not self.peek("\n"):
                self.accept(" ", "\t", "\r", "\\\n", "\\\r\n")
            elif lines:
                self.at += 1
                self._heredoc_bodies()
            else:
                return

    def _keyword(self) -> str:
        """The next word as it is spelled, without stepping over it."""
        start = self.at
        word = self.read_until(WORD_ENDS + "$`")
        self.at = start
        return word

    def _stage(self) -> Stage:
        is_negated = False
        while (keyword := self._keyword()) in _SKIPPED_KEYWORDS or self.peek(_TIMED_COMPOUNDS):
            is_negated ^= self.accept(keyword) == "!"
            self._skip(lines=True)
        if place := self.place:
            line = place.line + self.text.count("\n", self.placed, self.at)
            self.place, self.placed = (place := Place(place.path, place.text, line)), self.at
        stage = self._compound(keyword)
        stage.is_negated, stage.place = is_negated, place
        while True:
            self._skip()
            if redirect := self._redirect():
                stage.redirects.append(redirect)
            elif not stage.kind and (word := self.word()):
                stage.words.append(word)
            elif not stage.kind and len(stage.words) == 1 and self.accept("()", "( )"):
                return self._function(stage.words[0])
            elif not stage.kind and self.peek("("):
                raise ParseError
            else:
                return stage

    def _compound(self, keyword: str) -> Stage:
        """The compound command that starts here, or else an empty simple command."""
        if (expression := self.arithmetic()) is not None:
            return Stage("((", [expression], [])
        if self.accept("("):
            return Stage("(", [], self.script(")"))
        if keyword not in _CLOSERS and keyword not in ("if", "while", "until", "case", "[[", "function"):
            return Stage("", [], [])
        self.accept(keyword)
        self._skip()
        if keyword == "function":
            return self._function(self.word())
        if keyword == "case":
            return self._case()
        if keyword == "[[":
            return Stage("[[", self._words_to("]]"), [])
        if keyword not in _CLOSERS:
            return self._conditional(keyword)
        head = []
        while keyword in ("for", "select") and not self.peek("do ") and (word := self.word()):
            head.append(word)
            self._skip()
        return Stage(keyword, head, self.script(_CLOSERS[keyword]))

    def _function(self, name: list[WordPart]) -> Stage:
        self._skip()
        self.accept("()")
        self._skip(lines=True)
        self.descend()
        stage = Stage("function", [name], [Pipeline([self._stage()], "")])
        self.depth -= 1
        return stage

    def _conditional(self, keyword: str) -> Stage:
        stage, following = Stage(keyword, [], []), keyword
        opener, closer = ("then", "elif else fi") if keyword == "if" else ("do", "done")
        while following not in ("fi", "done"):
            condition = [] if following == "else" else self.script(opener)
            stage.branches.append(Branch(condition, [], self.script(closer)))
            following = self.closed_by
        return stage

    def _case(self) -> Stage:
        stage = Stage("case", self._words_to("in"), [])
        self._skip(lines=True)
        while self._keyword() != "esac":
            stage.branches.append(arm := Branch([], self._words_to(")"), self.script("esac")))
            arm.falls_through = self.closed_by.endswith("&")
            self._skip(lines=True)
        self.accept("esac")
        return stage

    def _words_to(self, closer: str) -> list[list[WordPart]]:
        """The words up to `closer`, with the operators between them if they are those of a test."""
        words = []
        while not ((closer == ")" or self._keyword() == closer) and self.accept(closer)):
            if self.at >= len(self.text):
                raise ParseError
            if word := self.word():
                words.append(word)
            else:
                operator = self.accept("&&", "||", self.text[self.at])
                words += [[Text(operator)]] if closer == "]]" else []
            self._skip(lines=True)
        return words

    def _redirect(self) -> Redirect | None:
        if not self.peek(_REDIRECT_STARTS):
            return None
        start = self.at
        self.accept(*"0123456789")
        operator = "" if self.peek(("<(", ">(")) else self.accept(*_REDIRECTS)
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
                line = self.read_until("\n").lstrip(indent)
                if line.rstrip("\r") == delimiter + ")":  # Bash lets the bracket of a `$(` share the line
                    self.at -= len(line) - len(delimiter)
                    break
                self.accept("\n")
                if line.rstrip("\r") == delimiter:
                    break
                lines.append(line + "\n")
            heredoc.target = self._body("".join(lines), literal=any(part.quoted for part in texts))

    def _body(self, text: str, *, literal: bool) -> list[WordPart]:
        if literal:
            return [Text(text)]
        parts: list[WordPart] = []
        inner = self.nested(text)
        try:
            while inner.at < len(text):
                parts += [*inner.parts("\n", quoted=True), Text(inner.accept("\n"))]
        except ParseError:  # the shell, too, gives up on the rest of the body and carries on
            pass
        return parts
