# Alerting rules for Prometheus. They expect a scrape job named lexiloop, and one named
# lexiloop-mail if the mail tutor runs. See docs/operator.md and docs/reference/mail.md.
groups:
  - name: lexiloop
    rules:
      - alert: LexiloopDown
        expr: up{job="lexiloop"} == 0
        for: 2m
        annotations:
          summary: The bot is not running.
      - alert: LexiloopDatabaseAway
        expr: lexiloop_database_up == 0
        for: 1m
        annotations:
          summary: The database does not answer, so nobody gets a reply.
      - alert: LexiloopCannotStore
        expr: lexiloop_storage_writable == 0 and lexiloop_database_up == 1
        for: 1m
        annotations:
          summary: The disk is full or the database is read-only, so nobody gets a reply.
      - alert: LexiloopPollingStuck
        expr: lexiloop_polling_stuck == 1
        for: 1m
        annotations:
          summary: No updates come in from Telegram. The log says why.
      - alert: LexiloopBackupOverdue
        expr: time() - lexiloop_last_backup_timestamp_seconds > 26 * 3600
        for: 15m
        annotations:
          summary: The last daily backup is over 26 hours old.
      - alert: LexiloopErrors
        expr: increase(lexiloop_logged_problems_total{level!="warning"}[10m]) > 0
        annotations:
          summary: The bot or the mail tutor has logged an error.
      - alert: LexiloopSlowReplies
        expr: histogram_quantile(0.99, rate(lexiloop_reply_seconds_bucket[10m])) > 2
        for: 10m
        annotations:
          summary: One reply in a hundred takes over two seconds.
  - name: lexiloop-mail
    rules:
      - alert: LexiloopMailDown
        expr: up{job="lexiloop-mail"} == 0
        for: 5m
        annotations:
          summary: The mail tutor is not running.
      - alert: LexiloopMailOutage
        expr: lexiloop_mail_outage == 1
        for: 30m
        annotations:
          summary: The mail tutor cannot use a server, or must be signed in again. The log says why.
      - alert: LexiloopMailTeacherBacklog
        expr: lexiloop_mail_outbox{kind="for_teacher"} > 0
        for: 2d
        annotations:
          summary: Questions have been waiting for two days. Raise MAIL_TEACHER_LETTERS_PER_DAY.
