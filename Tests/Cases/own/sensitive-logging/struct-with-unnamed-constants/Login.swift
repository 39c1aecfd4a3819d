struct Login {
  let password: String
  let (attempt, limit) = (1, 3)
}

func submit(_ login: Login) {
  print(login)  // expect: sensitive-logging // high medium
}
