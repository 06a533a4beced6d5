user: Tell how {{ who }} takes the trick.
