"""Decided cases, indexed by the articles that were verified in them."""

from collections.abc import Collection

from sqlmodel import col, delete, func, select

from lexhorn.adjudicator.docket.database import Store
from lexhorn.adjudicator.docket.tables import Json, PrecedentArticleRow, PrecedentRow


class Precedents(Store):
    def put(self, precedent: PrecedentRow, articles: Collection[str]) -> bool:
        """Whether it is new. One with the same digest is replaced."""
        with self._database.writing() as session:
            is_new = self._database.insert_new(session, [precedent]) == 1
            same = select(PrecedentRow).where(PrecedentRow.digest == precedent.digest)
            kept = session.exec(same.with_for_update()).one()
            if not is_new:
                kept.sqlmodel_update({name: value for name, value in precedent if name not in ("id", "created")})
                session.exec(delete(PrecedentArticleRow).where(col(PrecedentArticleRow.precedent_id) == kept.id))
            session.add_all(PrecedentArticleRow(article=one, precedent_id=kept.id) for one in set(articles))
        return is_new

    def edition(self, digest: str) -> str | None:
        with self._database.reading() as session:
            return session.exec(select(PrecedentRow.edition).where(PrecedentRow.digest == digest)).first()

    def count(self) -> int:
        with self._database.reading() as session:
            return session.exec(select(func.count(col(PrecedentRow.id)))).one()

    def profiles(self, pack: str, articles: Collection[str]) -> dict[int, Json]:
        """By id, those of the pack's precedents that have one of these articles."""
        having = select(PrecedentArticleRow.precedent_id).where(col(PrecedentArticleRow.article).in_(articles))
        query = select(PrecedentRow.id, PrecedentRow.profile).where(col(PrecedentRow.id).in_(having))
        with self._database.reading() as session:
            rows = session.exec(query.where(PrecedentRow.pack == pack).order_by(col(PrecedentRow.id)))
            return {id: dict(profile) for id, profile in rows}

    def rows(self, ids: Collection[int]) -> dict[int, PrecedentRow]:
        with self._database.reading() as session:
            return {row.id: row for row in session.exec(select(PrecedentRow).where(col(PrecedentRow.id).in_(ids)))}
