"""Reviews for the page: which hands, and the jobs that grade them."""
