struct Card {
  let cardNumber: String
  let holder: String
}

func reportDecline(of card: Card) {
  Trail.record("Declined " + card.cardNumber)
}
