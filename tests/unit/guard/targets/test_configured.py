"""Production that only a tool's own settings name."""

import hashlib
import json

import pytest

from sayso.guard import production
from sayso.guard.targets import migrations
from tests.support.guard import findings_on, judge_command

LIVE = "postgresql://app:swordfish@db.prod.example.com:5432/shop"
LOCAL = "postgresql://app:swordfish@localhost:5432/shop_prod"
ENV = {".env": f'DATABASE_URL="{LIVE}"\n'}
PUSH = "npx prisma db push"
SCHEMA = 'datasource db {{\n  provider = "postgresql"\n  url = env("{}")\n}}\n'
KNEXFILE = """module.exports = {
  development: { client: 'sqlite3', connection: { filename: 'dev.db' } },
  production: { client: 'pg', connection: process.env.DATABASE_URL },
};"""
SEQUELIZE = json.dumps({"development": {"host": "127.0.0.1"}, "production": {"host": "db.prod.example.com"}})
DJANGO = """import os
STATIC_URL = "static/"
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}
if os.environ.get("STAGE") == "production":
    DATABASES = {"default": {"HOST": "db.prod.example.com"}}
"""
LARAVEL = {".env": "APP_ENV=local\nDB_HOST=db.prod.example.com\nDB_PASSWORD=swordfish\n"}
RAILS = "development:\n  host: localhost\n  database: shop\nproduction:\n  host: db.prod.example.com\n"
GCLOUD = "~/.config/gcloud/configurations/config_default"
DOCKER = {
    "~/.docker/config.json": '{"currentContext": "blue"}',
    f"~/.docker/contexts/meta/{hashlib.sha256(b'blue').hexdigest()}/meta.json": json.dumps(
        {"Endpoints": {"docker": {"Host": "ssh://ci@web.prod.example.com"}}}
    ),
}
FIREBASE = {".firebaserc": '{"projects": {"default": "shop-dev", "blue": "shop-prod"}}'}
STAGING_APP = {"fly.toml": 'app = "shop-staging"\n', "other.toml": 'app = "shop"\n'}


def verdict(shop, command, files):
    for name, text in files.items():
        shop.put(name, text)
    return judge_command(command, str(shop.root))


@pytest.mark.parametrize(
    ("command", "files"),
    [
        *((command, ENV) for command in (PUSH, "pnpm prisma migrate deploy", "bunx prisma db seed")),
        *((command, ENV) for command in ("drizzle-kit push", "alembic upgrade head", "dbmate up")),
        *(
            (command, ENV)
            for command in ("python manage.py migrate", "bin/rails db:seed", "sqlx migrate run")
        ),
        *((command, ENV) for command in ("knex migrate:latest", "bin/console doctrine:migrations:migrate")),
        ("RAILS_ENV=test bin/rails db:reset", ENV),
        ("npx tsx prisma/seed.ts", ENV | {"prisma/seed.ts": "const prisma = new PrismaClient()"}),
        ("npm run db:push", ENV | {"package.json": '{"scripts": {"db:push": "prisma db push"}}'}),
        (f"export $(cat blue.env | xargs) && {PUSH}", {"blue.env": ENV[".env"]}),
        ("psql \"$(grep ^DATABASE_URL= .env | cut -d= -f2-)\" -c 'CREATE TABLE a (b int)'", ENV),
        ("echo 'CREATE INDEX i ON a (b)' | npx prisma db execute --stdin", ENV),
        (PUSH, ENV | {"prisma/schema.prisma": SCHEMA.format("DATABASE_URL")}),
        (PUSH, {".env": f"NEON={LIVE}\n", "prisma/schema.prisma": SCHEMA.format("NEON")}),
        (PUSH, {"prisma/.env": f"export DATABASE_URL={LIVE} # ours\n"}),
        (PUSH, ENV | {".env.local": f"DATABASE_URL={LOCAL}\n"}),  # Prisma does not load this file
        (PUSH, {".env": "HOST=db.prod.example.com\nDATABASE_URL=postgres://${HOST}/shop\n"}),
        (f"cd api && {PUSH}", {"api/.env": ENV[".env"]}),
        (f"dotenv -e blue.env -- {PUSH}", {"blue.env": ENV[".env"], ".env": f"DATABASE_URL={LOCAL}\n"}),
        ("rails db:migrate", {".env": f"DATABASE_URL={LOCAL}\n", ".env.local": ENV[".env"]}),
        (
            "drizzle-kit migrate",
            {"drizzle.config.ts": "config({ path: '.env.local' })", ".env.local": ENV[".env"]},
        ),
        ("alembic upgrade head", {"alembic.ini": f"[alembic]\nsqlalchemy.url = {LIVE}\n"}),
        ("flyway migrate", {"flyway.conf": "flyway.url=jdbc:postgresql://db.prod.example.com/shop\n"}),
        ("liquibase update", {"liquibase.properties": "url: jdbc:mysql://db.prod.example.com/shop\n"}),
        (
            "python manage.py migrate",
            {"shop/settings.py": 'DATABASES = {"a": {"HOST": "db.prod.example.com"}}'},
        ),
        (
            "python manage.py migrate",
            ENV | {"shop/settings.py": 'import environ\nDATABASES = {"a": env.db()}'},
        ),
        ("php artisan migrate", LARAVEL),
        ("php artisan migrate:fresh --env=testing", LARAVEL),
        (
            "dotnet ef database update",
            {"appsettings.json": '{"Db": "Server=db.prod.example.com;Database=a"}'},
        ),
        (
            "psql service=shop -c 'INSERT INTO a VALUES (1)'",
            {"~/.pg_service.conf": "[shop]\nhost=db.prod.example.com"},
        ),
        ("mysql shop -e 'ALTER TABLE a ADD b int'", {"~/.my.cnf": "[client]\nhost=db.prod.example.com\n"}),
        ("psql \"$DATABASE_URL\" -c 'INSERT INTO a VALUES (1)'", ENV),
    ],
)
def test_a_change_to_a_configured_production_database_asks_and_the_card_names_its_host(shop, command, files):
    card = f"{verdict(shop, command, files).reason} {shop.target(command).lines}"
    assert "db.prod.example.com" in card
    assert "swordfish" not in card


@pytest.mark.parametrize(
    ("command", "files"),
    [
        (f"git pull && {PUSH}", ENV),
        (f"cp blue.env .env && {PUSH}", {"blue.env": ENV[".env"]}),
        (PUSH, {".env": "DATABASE_URL=postgres://10.0.0.7/shop_production\n"}),
        ('migrate -path db -database "$DATABASE_URL" up', ENV),
        ('atlas schema apply --url "$DATABASE_URL"', ENV),
        ('redis-cli -u "$CACHE" set a b', {".env": "CACHE=redis://cache.prod.example.com\n"}),
        ("terraform refresh", {".terraform/environment": "prod"}),
        ("gcloud pubsub topics create a", {GCLOUD: "[core]\nproject = shop-prod\n"}),
        ("docker compose up -d", DOCKER),
        ("docker stop web", DOCKER),
        ("firebase use blue && firebase deploy", FIREBASE),
        ("firebase deploy -P blue", FIREBASE),
        ("fly deploy -c other.toml", STAGING_APP),
        ("cp other.toml fly.toml && fly deploy", STAGING_APP),
        ("sed -i s/-staging// fly.toml && fly deploy", STAGING_APP),
        ("fly deploy", {"fly.toml": 'app = "dev-blog"\n'}),
    ],
)
def test_other_changes_to_a_configured_production_ask(shop, command, files):
    assert verdict(shop, command, files)


@pytest.mark.parametrize(
    ("command", "files"),
    [
        *((f"npx prisma {verb}", ENV) for verb in ("generate", "migrate status", "db pull", "validate")),
        *((command, ENV) for command in ("prisma migrate dev --create-only", "alembic upgrade head --sql")),
        *((command, ENV) for command in ("python manage.py test", "rails test", "artisan config:clear")),
        *((command, ENV) for command in ("manage.py makemigrations", "knex migrate:make a", "dbmate new up")),
        *((command, ENV) for command in ("flyway migrate", "psql -c 'CREATE TABLE a (b int)'")),
        ("psql \"$DATABASE_URL\" -c 'SELECT 1'", ENV),
        (f"DATABASE_URL=postgres://localhost/shop {PUSH}", ENV),
        (f"export DATABASE_URL=file:./dev.db; {PUSH}", ENV),
        (f"source .env.local && {PUSH}", ENV | {".env.local": f"DATABASE_URL={LOCAL}\n"}),
        (f"export $(grep -v '^#' .env.local | xargs); {PUSH}", ENV | {".env.local": f"DATABASE_URL={LOCAL}"}),
        ("python seed.py", ENV | {"seed.py": "import sqlite3\nsqlite3.connect('dev.db')"}),
        ("dbmate --url postgres://localhost/shop up", ENV),
        ("dbmate -e TEST_DATABASE_URL up", {".env": f"DATABASE_URL={LIVE}\nTEST_DATABASE_URL={LOCAL}\n"}),
        (f"dotenv -e .env.local -- {PUSH}", ENV | {".env.local": f"DATABASE_URL={LOCAL}\n"}),
        ("rails db:migrate", ENV | {".env.local": f"DATABASE_URL={LOCAL}\n"}),
        ("RAILS_ENV=test rails db:reset", ENV | {".env.test": f"DATABASE_URL={LOCAL}\n"}),
        ("php artisan migrate:fresh --env=testing", LARAVEL | {".env.testing": "DB_HOST=127.0.0.1\n"}),
        (PUSH, {".env": f"# DATABASE_URL={LIVE}\nDATABASE_URL={LOCAL}\nPROD_DATABASE_URL={LIVE}\n"}),
        (PUSH, {".env.production": ENV[".env"], ".env.example": ENV[".env"]}),
        (PUSH, {".env": "DATABASE_URL=postgres://prod:prod@db.staging.example.com/prod_copy\n"}),
        (PUSH, {".env": "DATABASE_URL=file:./prod.db\n"}),
        (PUSH, ENV | {"prisma/schema.prisma": '// url = env("DATABASE_URL")\nurl = "file:./dev.db"\n'}),
        ("knex migrate:latest", ENV | {"knexfile.js": KNEXFILE}),
        ("sequelize db:migrate", {"config/config.json": SEQUELIZE}),
        ("rails db:migrate", {"config/database.yml": RAILS}),
        ("python manage.py migrate", ENV | {"shop/settings.py": DJANGO}),
        ("python manage.py migrate", {"shop/settings/production.py": f'URL = "{LIVE}"'}),
        ("alembic upgrade head", ENV | {"alembic.ini": f"# url = {LIVE}\nsqlalchemy.url = {LOCAL}\n"}),
        ("terraform plan", {".terraform/environment": "prod"}),
        ("gcloud pubsub topics list", {GCLOUD: "[core]\nproject = shop-prod\n"}),
        ("gcloud pubsub topics create a --project blue", {GCLOUD: "[core]\nproject = shop-prod\n"}),
        ("gcloud run deploy api", {GCLOUD: "[core]\nproject = shop-dev-4711\n"}),
        ("docker ps", DOCKER),
        ("docker --context default stop web", DOCKER),
        ("firebase deploy", FIREBASE),
        ("fly deploy", STAGING_APP),
    ],
)
def test_what_does_not_change_production_passes(shop, command, files):
    assert not verdict(shop, command, files)


def test_an_inherited_variable_overrides_the_file(shop, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", LOCAL)
    assert not verdict(shop, PUSH, ENV)
    monkeypatch.setenv("DATABASE_URL", LIVE)
    assert verdict(shop, PUSH, {".env": f"DATABASE_URL={LOCAL}\n"})
    assert not judge_command(PUSH, str(shop.root), local=False)


@pytest.mark.parametrize(
    "text",
    [
        "\0\xff'\"{[",
        "A=1\n" * 600_000,
        "[" * 50_000,
        "production: {" * 20_000,
        "DATABASE_URL=postgres://[:x/%",
    ],
    ids=range(5),
)
def test_broken_or_huge_settings_give_no_reason_to_ask(shop, text):
    for name in (".env", "config/database.yml", "knexfile.js", "~/.my.cnf", "~/.docker/config.json", GCLOUD):
        shop.put(name, text)
    commands = f"{PUSH}; rails db:migrate; knex migrate:latest; docker stop a; gcloud pubsub topics create a"
    assert findings_on(f"{commands}; mysql -e 'CREATE TABLE a (b int)'", str(shop.root)) == []


def test_the_settings_of_every_migration_tool_are_consulted():
    assert set(migrations.TOOLS) <= production._WITH_A_DATABASE
