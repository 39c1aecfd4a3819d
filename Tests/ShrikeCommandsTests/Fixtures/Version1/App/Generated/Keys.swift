let clientSecret = "Zx81LmQ4vB7nR2tYw9KdHs3J"
