"""Frameworks that reset a database or migrate it."""

from sayso.guard.command import Command
from sayso.guard.production import DATABASE_SCRIPTS, aims_at_test_data, configured_production
from sayso.guard.rule import Rulebook

_DJANGO = "manage.py|django-admin|django-admin.py|django"
_MIGRATORS = "goose|dbmate|migrate|sql-migrate|node-pg-migrate|migrate-mongo"


def _acts_on_real_data(command: Command) -> bool:
    lists_tasks = command.program in ("rake", "rails") and command.has("-T", "-D", "--tasks", "--describe")
    return not lists_tasks and not aims_at_test_data(command)


def _naming_the_database(command: Command) -> str | bool:
    database = configured_production(command)
    return f"Migrates or seeds a production database ({database})." if database else True


RULES = Rulebook()

RULES.add(f"""
    database.reset (high): Resets a database or undoes its migrations, and loses its data.
        rails|rake ... db:drop*|db:reset*|db:purge*|db:truncate_all|db:schema:load*|db:structure:load
        rails|rake ... db:migrate:reset|db:migrate:down|db:migrate:redo|db:rollback*|db:seed:replant
        rails|rake ... db:migrate ... version=0
        {_DJANGO} flush|reset_db|reset_schema|drop_test_database
        {_DJANGO} migrate ... zero !--plan
        artisan migrate:fresh|migrate:reset|migrate:refresh|migrate:rollback|db:wipe !--pretend
        console doctrine:database:drop|doctrine:schema:drop|d:d:d !--dump-sql
        console doctrine:fixtures:load !--append
        prisma migrate reset
        prisma db push --force-reset|--accept-data-loss
        drizzle-kit push* --force
        sequelize|sequelize-cli db:drop|db:migrate:undo*|db:seed:undo*
        typeorm*|mikro-orm ... schema:drop|schema:fresh|migration:revert|migration:fresh|migration:down
        knex migrate:rollback|migrate:down
        ace migration:fresh|migration:reset|migration:refresh|migration:rollback|db:wipe|db:truncate
        alembic downgrade !--sql
        flask db downgrade !--sql
        mix ... ecto.drop*|ecto.reset*|ecto.rollback*
        flyway ... clean|undo
        liquibase ... dropall|drop-all|rollback|rollback-count|rollbackcount|rollback-to-date
        mvn|mvnw|gradle|gradlew ... flyway:clean|flywayclean|liquibase:dropall|dropall
        dotnet ef database drop
        dotnet ef database update 0
        goose|dbmate|migrate|sql-migrate ... down|down-to|reset|drop|rollback
        diesel|sqlx database|db reset|drop
        diesel|sqlx migration|migrate revert|redo
        cargo sqlx database|db|migrate reset|drop|revert
        atlas schema clean
        sqitch revert
        tern migrate -d|--destination=0|-*
        console|doctrine-migrations ... *migrate first|prev|0
        magento setup:uninstall|setup:rollback
        aerich|yoyo|phinx|soda|dbmate downgrade|rollback|reset
        yii migrate/down|migrate/fresh|migrate/redo
        supabase db reset
    asks:   bin/rails db:drop db:create
    asks:   python manage.py flush --noinput
    asks:   npx prisma migrate reset --force
    asks:   php artisan migrate:fresh --seed
    passes: python manage.py migrate
    passes: RAILS_ENV=test bin/rails db:reset
""").only_if(_acts_on_real_data)

RULES.add(f"""
    database.migrate (high): Migrates or seeds a production database.
        rails|rake ... db:migrate|db:migrate:up|db:seed*|db:setup|db:prepare|data:migrate @production
        {_DJANGO} migrate|migrate_schemas|loaddata|seed* @production !--plan|--check
        artisan migrate|db:seed @production !--pretend
        artisan migrate --force @live !--pretend
        console ... *migrations:migrate|*migrations:execute|d:m:m @production
        console ... *schema:update --force|-f @production
        ace|typeorm*|mikro-orm ... schema:update|schema:sync|migration:run|migration:up|*:seed @production
        prisma migrate|db deploy|dev|push|seed|resolve @production !--create-only
        drizzle-kit push*|migrate @production
        sequelize|sequelize-cli db:migrate|db:seed* @production
        knex migrate:latest|migrate:up|seed:run @production
        alembic|flask ... upgrade|stamp @production !--sql
        mix ... ecto.migrate|ecto.setup|ecto.load|*/seeds.exs @production
        flyway|liquibase|sqitch ... migrate|update|update-count|repair|baseline|deploy @production
        {_MIGRATORS} ... migrate|up|up-*|goto|force|load !create|new @production
        {"|".join(DATABASE_SCRIPTS)} @production !status|create|--check|--plan
        phinx|yoyo|tern migrate|seed:run|apply @production
        diesel|sqlx database|db setup @production
        diesel|sqlx|atlas|hasura migration|migrate|schema|metadata run|apply @production
        dotnet ef database update @production
        supabase db push @live
        supabase migration repair|up --linked @live
        wrangler d1 migrations apply --remote @live
    asks:   RAILS_ENV=production bundle exec rails db:migrate
    asks:   DATABASE_URL=$PROD_DATABASE_URL alembic upgrade head
    passes: RAILS_ENV=production rails db:migrate:status
""").only_if(_naming_the_database)
