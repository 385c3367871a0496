"""One trainee's progress: charts, the heat map and every mistake."""
