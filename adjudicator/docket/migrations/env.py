"""Alembic runs this. The connection comes from `migrating.py`, inside its transaction and its lock."""

from alembic import context

context.configure(**context.config.attributes, transactional_ddl=True)
context.run_migrations()
