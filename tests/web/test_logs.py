def test_a_failure_is_logged_without_the_secret_in_its_address(app, caplog):
    app.testing = False
    app.add_url_rule("/failing/<secret>", "failing", lambda secret: 1 / 0)
    reply = app.test_client().get("/failing/hunter2?pass=hunter3")
    assert reply.status_code == 500
    assert "GET /failing/<secret>" in caplog.text
    assert "hunter" not in caplog.text
