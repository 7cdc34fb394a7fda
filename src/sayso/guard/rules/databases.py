"""Databases, caches and queues, through their own clients."""

from sayso.guard.production import aims_at_emulator
from sayso.guard.rule import Rulebook, evidence

RULES = Rulebook()

RULES.add("""
    database.sql (critical): Runs SQL that loses data.
        psql|pgcli|mysql|mariadb|mycli|mysqlsh|sqlite|sqlite3|litecli|sqlite-utils|duckdb|usql|vsql|ysqlsh
        sqlcmd|mssql-cli|invoke-sqlcmd|osql|isql|tsql|sqlplus|sqlcl|db2|hdbsql|snowsql|cqlsh|cypher-shell
        clickhouse|clickhouse-client|trino|presto|beeline|hive|spark-sql|impala-shell|influx|ksql|dbsqlcli
        cockroach|snow|dolt|surreal|databricks ... sql
        bq query
        turso|pscale|supabase ... shell|query
        wrangler d1 execute !--local
        prisma db execute
        heroku pg:psql|psql
        fly|flyctl postgres|pg|mpg connect
        railway connect
        wp db query
        drush sql:query|sqlq|sql-query
        rails|manage.py|django-admin|artisan dbconsole|dbshell|db
        console doctrine:query:sql|dbal:run-sql
        aws athena|rds-data|redshift-data|dynamodb *execute-statement|start-query-execution
        gcloud ... execute-sql|connect|ddl
        edgedb|gel query
        hbase shell
        sq|mssql|ycqlsh|crash|rqlite|singlestore|bteq|sqlline|sqlline.py
    asks:   psql "$DATABASE_URL" -c 'DROP TABLE users'
    asks:   echo 'delete from orders' | mysql shop
    asks:   sqlite3 app.db 'ALTER TABLE users DROP COLUMN email'
    asks:   psql -c 'WITH gone AS (DELETE FROM jobs RETURNING *) SELECT count(*) FROM gone'
    asks:   psql -h prod-db < dump.sql
    passes: psql -c "SELECT * FROM log WHERE action = 'DROP TABLE users'"
    passes: psql -c 'EXPLAIN DELETE FROM users'
    passes: psql -c 'BEGIN; DELETE FROM users; ROLLBACK'
    passes: psql -c 'CREATE TABLE t (a int REFERENCES u ON DELETE CASCADE)'
    passes: mysql -e 'SELECT * FROM jobs FOR UPDATE'
    passes: sqlite3 :memory: 'CREATE TABLE t (a); DROP TABLE t'
""").only_if(evidence("queries", "destructive_sql"))

RULES.add("""
    database.console (critical): Runs code that deletes or changes records.
        mongo|mongosh|arangosh
        rails runner|r|console|c
        manage.py|django-admin|django|flask shell|shell_plus
        artisan tinker
    asks:   mongosh app --eval 'db.users.deleteMany({})'
    asks:   rails runner 'User.delete_all'
    passes: mongosh --eval 'db.users.find({deleted: true})'
""").only_if(evidence("queries", "destructive_calls"))

RULES.add("""
    database.redis (high): Deletes keys from Redis or Memcached.
        redis-cli|valkey-cli|keydb-cli|iredis|redli|nc|ncat|netcat|telnet|socat
        heroku redis:cli
    asks:   redis-cli -h cache -n 2 FLUSHDB
    passes: redis-cli GET flushall
""").only_if(evidence("queries", "destructive_redis"))

RULES.add("""
    database.drop (critical): Drops a database, or restores over one.
        dropdb !*_test|test_*
        dropdb @production
        dropuser|pg_dropcluster|pg_resetwal|memcflush
        pg_rewind|pg_archivecleanup !-n
        xtrabackup|mariabackup|mariadb-backup --copy-back|--move-back
        elasticdump --output=http*prod*
        bq update --expiration|--default_table_expiration|--time_partitioning_expiration
        mysqladmin|mariadb-admin ... drop|shutdown
        pg_restore -c|--clean !-l|--list|-f|--file
        pg_restore|mongorestore|mongoimport|mysqlimport @production -d|--dbname|--uri|--host|-h
        mongorestore|mongoimport --drop
        mysqlimport -d|--delete
        myloader|rethinkdb -o|--overwrite-tables|--force
        pgloader --with=*drop*|*truncate*
        impdp|imp ... table_exists_action=replace|table_exists_action=truncate
        sqlpackage ... /action:publish|/a:publish|/action:import|/a:import @production
        restore-sqldatabase -replacedatabase
        bq rm|truncate
        sqlite3 * .restore*
        bq load|query --replace
        bq cp -f|--force
        cbt deletetable|deletefamily|deleteallrows|deleteinstance
        fdbcli --exec=*clear*
        etcdctl del|rm|rmdir|compact*
        etcdctl member|snapshot remove|restore
        nodetool decommission|removenode|assassinate|clearsnapshot|truncatehints
        neo4j-admin ... load|restore --force|--overwrite-destination
        couchbase-cli bucket-flush|bucket-delete
        wp db|site reset|drop|clean|import|empty
        wp search-replace
        drush sql-drop|sql:drop|site:install|si|sql:sync|sql-sync
        patronictl failover|switchover|reinit|remove|restart
        pg_ctl|pg_ctlcluster|repmgr|pg_autoctl ... promote|switchover|failover
        bench ... reinstall|restore
        ldapmodify|ldapadd|ldapmodrdn @production
        pt-online-schema-change|gh-ost --execute
        pt-archiver --purge
        dbt run|build|seed|snapshot|run-operation @production
    asks:   dropdb shop
    asks:   pg_restore --clean -d shop shop.dump
    passes: dropdb --if-exists shop_test
    passes: pg_dump --clean shop > shop.sql
""").only_if(lambda command: not aims_at_emulator(command))

RULES.add("""
    database.queues (high): Deletes messages, topics or queues.
        kafka-* --delete|--delete-offsets
        kafka-consumer-groups* --reset-offsets --execute
        kafka-delete-records*
        kafka-configs* --alter --add-config=*retention*
        kafka-* --alter|--execute @production
        rabbitmqctl|rabbitmqadmin reset|force_reset|purge*|delete*|forget_cluster_node
        nats stream|str|kv|consumer|object rm|del|purge|rmm
        rpk topic trim*
        rpk group seek
        postsuper -d
        pulsar-admin ... clear-backlog|skip-all|expire-messages*
        celery ... purge
        rq empty
        artisan queue:clear|queue:flush|horizon:clear
    asks:   kafka-topics.sh --bootstrap-server broker:9092 --delete --topic orders
    passes: kafka-topics.sh --bootstrap-server broker:9092 --list
""")
