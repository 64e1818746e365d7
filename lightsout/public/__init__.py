"""What `import lightsout` offers: boards and answers that also read and draw themselves."""
