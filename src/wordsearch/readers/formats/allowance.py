"""A limit that is used up bit by bit, as a file is read."""

from dataclasses import dataclass

from wordsearch.model import limits


@dataclass
class Allowance:
    limit: int
    what: str
    remedy: str
    spent: int = 0

    def spend(self, amount: int) -> None:
        self.spent += amount
        if self.spent > self.limit:
            limits.enforce(self.spent, self.limit, self.what, self.remedy)
