enum Token {
  case number(Double)
  case plus
}

func describe(_ tokens: [Token], variables: [String: Double]) {
  for token in tokens {
    print("token: \(token)")
  }
  for (key, value) in variables {
    print(key, value)
  }
}
