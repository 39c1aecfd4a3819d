enum SortColumn: String {
  case title
  case price
  case addedAt = "added_at"
}
